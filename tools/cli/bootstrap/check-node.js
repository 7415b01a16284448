// Ends the process if Node is too old. Written in ES5, so that any version gets as far as saying so.

var manifest = require('path').join(__dirname, '../../../package.json');
var range = JSON.parse(require('fs').readFileSync(manifest, 'utf8')).engines.node;
var running = process.versions.node.split('.').map(Number);

/** @param {string} alternative `^20.19.0` or `>=22.13.0` */
function accepts(alternative) {
  var least = alternative.replace(/[^\d.]/g, '').split('.');
  var newerMajor = Number(running[0]) - Number(least[0]);
  if (newerMajor !== 0) return newerMajor > 0 && alternative.indexOf('>=') === 0;
  return Number(running[1]) >= Number(least[1]);
}

if (!range.split(' || ').some(accepts)) {
  console.error('Belle Heure needs Node ' + range + ', and this is ' + process.versions.node + '.');
  process.exit(1);
}
