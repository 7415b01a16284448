require('../bootstrap/check-node');
require('../bootstrap/run').run('install-trial/main.ts');
