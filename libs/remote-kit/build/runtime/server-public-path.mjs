/* global __webpack_public_path__:writable */
// A release's address holds its version, a hash of this very bundle, so it is given at run time.
__webpack_public_path__ = process.env.ASSET_BASE ?? __webpack_public_path__;
