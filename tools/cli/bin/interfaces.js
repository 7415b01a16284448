require('../bootstrap/check-node');
require('../bootstrap/run').run('../../interfaces/src/main.ts');
