const { TestEnvironment } = require('jest-environment-node');
const { runInContext } = require('node:vm');

/** Not Date or the timer functions, which fake timers replace on the global object. */
const BUILT_INS =
  'Array, Boolean, Buffer, Error, JSON, Map, Math, Number, Object, Promise, Reflect, RegExp, Set, String, Symbol, Uint8Array, WeakMap';

/** @type {{ environment?: WorkerEnvironment }} */
const worker = {};

/** One sandbox for all the files that a worker runs, so that runtime.js can keep packages loaded. */
class WorkerEnvironment extends TestEnvironment {
  /** @param {ConstructorParameters<typeof TestEnvironment>} args */
  constructor(...args) {
    if (worker.environment) return worker.environment;
    super(...args);
    // Reading the sandbox's global object goes through a slow proxy; reading a constant does not.
    if (this.context) runInContext(`const { ${BUILT_INS} } = globalThis;`, this.context);
    this.ownSymbols = new Set(Object.getOwnPropertySymbols(this.global));
    worker.environment = this;
  }

  /**
   * Undoes what a file leaves behind. Jest keeps the state of a file's run under symbols.
   * @override
   */
  async teardown() {
    this.fakeTimersModern?.useRealTimers();
    this.global.process.env = { ...process.env };
    for (const key of Object.getOwnPropertySymbols(this.global)) {
      if (!this.ownSymbols?.has(key)) Reflect.deleteProperty(this.global, key);
    }
  }
}

module.exports = WorkerEnvironment;
