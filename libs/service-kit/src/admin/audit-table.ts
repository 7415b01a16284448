/** Each service has a migration made of this, so a later change needs a migration of its own. */
export function createAuditTable(schema: string): string {
  return `
    CREATE TABLE ${schema}.audit_entry (
      id uuid PRIMARY KEY,
      at timestamptz NOT NULL,
      admin_id uuid,
      admin_name text NOT NULL,
      action text NOT NULL,
      target_id text,
      subject text NOT NULL,
      reason text,
      search_text text NOT NULL
    );
    CREATE INDEX audit_entry_at_idx ON ${schema}.audit_entry (at, id);
    CREATE INDEX audit_entry_target_idx ON ${schema}.audit_entry (target_id);

    CREATE FUNCTION ${schema}.refuse_audit_change() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN RAISE EXCEPTION 'The audit log cannot be changed.'; END
    $$;
    CREATE TRIGGER audit_entry_kept BEFORE UPDATE OR DELETE OR TRUNCATE ON ${schema}.audit_entry
      FOR EACH STATEMENT EXECUTE FUNCTION ${schema}.refuse_audit_change();
  `;
}
