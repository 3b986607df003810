/* eslint-disable @typescript-eslint/no-require-imports -- `require` is what is tested */
module.exports = {
  main: require('tickloom'),
  core: require('tickloom/core'),
  worker: require('tickloom/worker'),
  testing: require('tickloom/testing'),
};
