import { posix } from 'node:path';
import type { Plugin } from 'vite';

/**
 * Marks `folder`, where `tsc` writes the declarations too, as CommonJS, and has each ES entry point export the same ones.
 * An ES module may import CommonJS types, but not the reverse, and the branded types of two sets would not match.
 */
export function shareTypes(folder: string): Plugin {
  return {
    name: 'share-types',
    generateBundle({ format }, bundle) {
      const emit = (fileName: string, text: string) => this.emitFile({ type: 'asset', fileName, source: `${text}\n` });
      if (format === 'cjs') {
        emit(`${folder}/package.json`, JSON.stringify({ type: 'commonjs', sideEffects: false }));
        return;
      }
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk' || !file.isEntry || !file.facadeModuleId?.endsWith('.ts')) continue;
        const twin = posix.relative(posix.dirname(file.fileName), `${folder}/${file.fileName}`);
        emit(file.fileName.replace(/\.js$/, '.d.ts'), `export * from '${twin.replace(/^(?!\.)/, './')}';`);
      }
    },
  };
}
