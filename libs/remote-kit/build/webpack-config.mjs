import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import MinimizerPlugin from 'minimizer-webpack-plugin';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import webpack from 'webpack';
import { WORKSPACE } from './app.mjs';
import { federationAliases, federationPlugins } from './federation.mjs';
import { moduleRules } from './module-rules.mjs';
import { runtimeModule } from './runtime-module.mjs';

export const PUBLIC_FOLDER = 'public';
export const SERVER_BUNDLE = 'server.cjs';

/** @type {Record<string, string[]>} */
const paths = JSON.parse(readFileSync(join(WORKSPACE, 'tsconfig.base.json'), 'utf8'))
  .compilerOptions.paths;

/** @type {import('webpack').Configuration} */
const base = {
  mode: 'production',
  context: WORKSPACE,
  performance: false,
  infrastructureLogging: { level: 'error' },
  // Styles go through css-loader, which webpack's own CSS support would otherwise compete with.
  experiments: { css: false },
  resolve: {
    extensions: ['.tsx', '.ts', '.mjs', '.js'],
    alias: {
      ...Object.fromEntries(
        Object.entries(paths).map(([alias, targets]) => [`${alias}$`, join(WORKSPACE, ...targets)]),
      ),
      ...federationAliases,
    },
  },
};

/** One file for each step of the shell's `main.ts`. */
const SHELL_LIBRARIES = Object.fromEntries(
  Object.entries({
    react: /node_modules[\\/](react|react-dom|scheduler)[\\/]/,
    router: /node_modules[\\/]react-router[\\/]|shared-router/,
    federation: /node_modules[\\/]@module-federation[\\/]/,
  }).map(([name, test]) => [name, { name, test, enforce: true }]),
);

/**
 * @param {import('./app.mjs').App} app
 * @param {string} folder
 * @returns {import('webpack').Configuration}
 */
export function browserConfig(app, folder) {
  return {
    ...base,
    target: ['web', 'es2022'],
    entry: app.kind === 'shell' ? { main: app.entry } : {},
    output: {
      path: join(folder, PUBLIC_FOLDER),
      uniqueName: app.name,
      publicPath: 'auto',
      filename: '[name].[contenthash:10].js',
      chunkFilename: '[name].[contenthash:10].js',
      chunkLoadTimeout: 20_000,
      // For a remote that a developer's own machine serves, whose files are verified like any other's.
      crossOriginLoading: 'anonymous',
    },
    module: { rules: moduleRules(app, 'browser'), strictExportPresence: app.kind === 'shell' },
    optimization: {
      // webpack's default minifier miscompiles single-spa, which then loses its custom props.
      minimizer: [
        new MinimizerPlugin({
          test: /\.js$/,
          minify: MinimizerPlugin.swcMinify,
          parallel: false,
          extractComments: false,
        }),
        new MinimizerPlugin({
          test: /\.css$/,
          minify: MinimizerPlugin.esbuildMinifyCss,
          parallel: false,
        }),
      ],
      splitChunks: {
        cacheGroups: {
          // One sheet for the whole release: the server's HTML is styled whichever page it holds.
          // A sheet imported with `?on-demand` stays with the chunk that asks for it.
          styles: {
            name: 'styles',
            type: 'css/mini-extract',
            test: (/** @type {import('webpack').Module} */ module) =>
              !module.identifier().includes('?on-demand'),
            chunks: 'all',
            enforce: true,
          },
          ...(app.kind === 'shell' && SHELL_LIBRARIES),
        },
      },
    },
    plugins: [
      new MiniCssExtractPlugin({
        filename: '[name].[contenthash:10].css',
        chunkFilename: '[name].[contenthash:10].css',
        ignoreOrder: true,
      }),
      // Chromium then compiles a file on another thread as it arrives, instead of stopping the
      // page at the first call of each function.
      new webpack.BannerPlugin({
        banner: '//# allFunctionsCalledOnLoad',
        raw: true,
        test: /\.js$/,
        stage: webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1,
      }),
      ...federationPlugins(app),
    ],
  };
}

/**
 * One file that needs no package beside it.
 * @param {import('./app.mjs').App} app
 * @param {string} entry
 * @param {string} folder
 * @returns {import('webpack').Configuration}
 */
export function serverConfig(app, entry, folder) {
  return {
    ...base,
    target: 'node20',
    entry: [runtimeModule('server-public-path'), entry],
    output: { path: folder, filename: SERVER_BUNDLE, library: { type: 'commonjs2' } },
    module: { rules: moduleRules(app, 'server') },
    optimization: { minimize: false },
    plugins: [new webpack.optimize.LimitChunkCountPlugin({ maxChunks: 1 })],
  };
}
