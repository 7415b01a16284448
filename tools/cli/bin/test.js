require('../bootstrap/check-node');
require('../bootstrap/run').run('test-run/main.ts');
