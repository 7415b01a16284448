require('../bootstrap/check-node');
require('../bootstrap/run').run('fault-run/main.ts');
