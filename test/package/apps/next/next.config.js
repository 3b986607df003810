export default process.env.NODE_ENV === 'development'
  ? { experimental: { allowDevelopmentBuild: true } }
  : { cacheComponents: true, reactCompiler: true };
