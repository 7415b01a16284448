// npm runs this to pack the checkout or to install it from git, but also after any install in the
// checkout itself, which must stay quick.
const { realpathSync } = require('node:fs');
const { join } = require('node:path');

const { npm_command: command = '', npm_config_local_prefix: project } = process.env;
const isDependency = project && realpathSync(project) !== join(__dirname, '../../..');

if (isDependency || ['pack', 'publish'].includes(command)) {
  require('../bootstrap/check-node');
  require('../bootstrap/run').run('packaging/main.ts');
}
