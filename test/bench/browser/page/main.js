/**
 * @typedef {object} Task The driver calls these in order, and reads the browser's metrics around each `run` alone.
 * @property {() => Promise<void>} [warmUp]
 * @property {() => Promise<Record<string, number>>} run Its `units` are what main-thread time is divided by.
 * @property {() => Promise<Record<string, number> | void>} verify Throws unless the work was done.
 */

const tasks = import.meta.glob('./tasks/*.jsx', { import: 'default' });

window.loadTask = async (job) => {
  const createTask = await tasks[`./tasks/${job.task}.jsx`]();
  window.task = await createTask(job);
};
