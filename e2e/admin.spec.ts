// The admin console. Each file below declares its tests with the `test` of support/admin.
import './admin/closure';
import './admin/content';
import './admin/entry';
import './admin/money';
import './admin/people';
import './admin/operations';
