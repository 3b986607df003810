export default {
  build: {
    outDir: 'formats/dist',
    rolldownOptions: { input: 'formats/compare.js', output: { entryFileNames: '[name].js' } },
  },
};
