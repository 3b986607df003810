module.exports = {
  testEnvironment: 'jsdom',
  // tickloom ships as ES modules only, so Babel has to turn it into CommonJS too.
  transformIgnorePatterns: ['/node_modules/(?!tickloom/)'],
};
