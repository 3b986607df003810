import { findProgram } from '../../support/chromium.ts';
import { startServer } from '../../support/servers.ts';
import type { Engine } from './driver.ts';

/** WebDriver's codes for the keys that type no character. */
const KEY_CODES: Record<string, string> = { Tab: '\uE004', Enter: '\uE006', Shift: '\uE008', Control: '\uE009' };

async function send(method: string, url: string, body?: object): Promise<any> {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKitWebDriver refused ${method} ${url}: ${value.message}`);
  return value;
}

/** WebKitGTK has no headless mode, so it draws on a virtual screen. */
export const webkit: Engine = () => {
  const driver = findProgram(
    'WEBKIT_DRIVER_PATH',
    ['WebKitWebDriver'],
    'Install WebKitGTK’s driver (on Debian: apt-get install webkit2gtk-driver)',
  );
  const xvfb = findProgram('XVFB_RUN_PATH', ['xvfb-run'], 'Install Xvfb (on Debian: apt-get install xvfb xauth)');
  return async () => {
    const screen = ['--auto-servernum', '--server-args=-screen 0 1280x1024x24'];
    const server = await startServer(xvfb, (port) => [...screen, driver, '--host=127.0.0.1', `--port=${port}`]);
    const { sessionId } = await send('POST', `${server.url}/session`, { capabilities: {} }).catch((error) => {
      server.stop();
      throw error;
    });
    const session = `${server.url}/session/${sessionId}`;
    const act = (type: string) => (key: string) =>
      send('POST', `${session}/actions`, {
        actions: [{ type: 'key', id: 'keyboard', actions: [{ type, value: KEY_CODES[key] ?? key }] }],
      });
    return {
      goto: (url) => send('POST', `${session}/url`, { url }),
      keyboard: { down: act('keyDown'), up: act('keyUp') },
      close: () => send('DELETE', session).finally(server.stop),
    };
  };
};
