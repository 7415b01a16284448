#!/usr/bin/env node
require('../bootstrap/check-node');
require('../bootstrap/run').run('main.ts');
