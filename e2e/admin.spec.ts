// The admin console. Each file below declares its tests with the `test` of support/admin.
