import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import { join } from 'node:path';
import { WORKSPACE } from './app.mjs';

const LIBS = join(WORKSPACE, 'libs');

/**
 * @param {import('./app.mjs').App} app
 * @param {'browser' | 'server'} side
 * @returns {import('webpack').RuleSetRule[]}
 */
export function moduleRules(app, side) {
  const inBrowser = side === 'browser';
  const cssLoader = {
    loader: 'css-loader',
    options: {
      modules: {
        auto: true,
        namedExport: false,
        exportLocalsConvention: 'as-is',
        exportOnlyLocals: !inBrowser,
        // Names depend on the file and the app alone. So an app's two bundles agree, and two apps
        // built from different versions of libs/ui never style each other's elements.
        localIdentName: '[local]_[hash:base64:6]',
        localIdentHashSalt: app.name,
      },
    },
  };
  return [
    {
      test: /\.tsx?$/,
      loader: 'swc-loader',
      options: {
        swcrc: false,
        jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } },
      },
    },
    // A library's module is bundled only where one of its exports is used. This is what keeps zod
    // and the numbering plans, which the barrels re-export, out of pages that have no form.
    { test: /\.tsx?$/, include: LIBS, sideEffects: false },
    { test: /\.css$/, use: inBrowser ? [MiniCssExtractPlugin.loader, cssLoader] : [cssLoader] },
    {
      test: /\.(svg|png|jpe?g|webp|avif|woff2?)$/,
      type: 'asset/resource',
      generator: { filename: '[name].[contenthash:10][ext]', emit: inBrowser },
    },
  ];
}
