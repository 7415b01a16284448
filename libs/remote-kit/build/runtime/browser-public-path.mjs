/* global __webpack_public_path__:writable, location */
// The server's HTML gives images a path without an origin, and hydration must find the same.
__webpack_public_path__ = __webpack_public_path__.replace(`${location.origin}/`, '/');
