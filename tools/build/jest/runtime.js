const { default: Runtime } = require('jest-runtime');

const STATELESS_LIBRARY = /^@belle-heure\/(communes|contracts|locale)$/;
const NOT_A_PACKAGE = /^(\.|\/|node:|@belle-heure\/|@jest\/|expect$)/;

/** @type {Runtime | undefined} */
let ofThisWorker;

/**
 * Loads packages once for each worker: Nest, TypeORM and the rest take seconds to load, and longer
 * to warm up. Our own modules are still loaded afresh for each file.
 */
class SharingRuntime extends Runtime {
  /** @param {ConstructorParameters<typeof Runtime>} args */
  constructor(...args) {
    super(...args);
    this.shared = ofThisWorker ??= new Runtime(...args);
  }

  /**
   * @override
   * @type {Runtime['requireModuleOrMock']}
   */
  requireModuleOrMock(from, name) {
    return STATELESS_LIBRARY.test(name) || !NOT_A_PACKAGE.test(name)
      ? this.shared.requireModuleOrMock(from, name)
      : super.requireModuleOrMock(from, name);
  }
}

module.exports = SharingRuntime;
