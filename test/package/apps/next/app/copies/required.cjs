// eslint-disable-next-line @typescript-eslint/no-require-imports -- `require` is what is tested
module.exports = require('tickloom/core').createScheduler;
