// Usage: node render-worker.js <server bundle>, forked by RenderProcess.
import { createRequire } from 'node:module';
import type { RenderOrder, RenderReport } from './rendering/messages';

/** The server holds a result whole, several times over. */
const MAX_RESULT_CHARACTERS = 4_000_000;

const bundle = createRequire(__filename)(process.argv[2] ?? '') as {
  render: (request: unknown) => Promise<unknown>;
};

const report = (message: RenderReport): void => void process.send?.(message);

async function render({ id, request }: RenderOrder): Promise<void> {
  try {
    const result = await bundle.render(request);
    if (JSON.stringify(result).length > MAX_RESULT_CHARACTERS)
      throw new Error('The page is too large.');
    report({ type: 'rendered', id, result });
  } catch (error) {
    report({
      type: 'failed',
      id,
      reason: (error instanceof Error && error.stack) || String(error),
      ownFault: !(error instanceof Error && error.name === 'ApiError'),
    });
  }
}

process.on('message', (order: RenderOrder) => void render(order));
process.on('disconnect', () => process.exit(0));
report({ type: 'ready' });
