export default {
  experimental: process.env.NODE_ENV === 'development' ? { allowDevelopmentBuild: true } : {},
};
