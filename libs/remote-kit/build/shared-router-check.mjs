import webpack from 'webpack';
import * as sharedRouter from './runtime/shared-router.mjs';

const NAME = 'SharedRouterCheck';

/**
 * TypeScript sees the whole of react-router-dom, while the shell shares a part. This fails the
 * build on an import that would be undefined in the browser.
 * @type {import('webpack').WebpackPluginInstance}
 */
export const sharedRouterCheck = {
  apply(compiler) {
    compiler.hooks.normalModuleFactory.tap(NAME, (factory) => {
      factory.hooks.parser.for('javascript/auto').tap(NAME, (parser) => {
        parser.hooks.importSpecifier.tap({ name: NAME, stage: -1 }, (_, source, name) => {
          if (source !== 'react-router-dom' || (name ?? '*') in sharedRouter) return;
          const message = `The shell does not share "${name ?? '*'}" of react-router-dom.`;
          parser.state.module.addError(new webpack.WebpackError(message));
        });
      });
    });
  },
};
