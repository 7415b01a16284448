const PARENT_POLL_MS = 200;

/**
 * Aborted by Ctrl-C, SIGTERM or a closed terminal. A repeated signal changes nothing, since npm
 * passes on one that the terminal has already sent to both.
 * @returns {AbortSignal}
 */
exports.stopSignal = () => {
  const controller = new AbortController();
  const stop = () => controller.abort();
  process.on('SIGINT', stop).on('SIGTERM', stop).on('SIGHUP', stop);
  // Output that nobody reads any more must not cut an orderly stop short.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

  // npm cannot pass SIGKILL on, yet to its user it is the command.
  if (['start', 'dev', 'test', 'npx'].includes(process.env.npm_lifecycle_event ?? '')) {
    const parent = process.ppid;
    setInterval(() => process.ppid !== parent && stop(), PARENT_POLL_MS).unref();
  }
  return controller.signal;
};
