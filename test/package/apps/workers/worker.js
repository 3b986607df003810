import { createScheduler } from 'tickloom/core';

export default {
  async fetch(request) {
    const delay = Number(new URL(request.url).pathname.slice(1));
    return new Response(`${delay} ${await createScheduler().wait(delay)}`);
  },
};
