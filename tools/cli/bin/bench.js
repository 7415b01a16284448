require('../bootstrap/check-node');
require('../bootstrap/run').run('bench/main.ts');
