import { useEffect, useRef, type RefObject } from 'react';

/**
 * Refills a form each time the query changes, as it does on Back. Its fields are uncontrolled, so
 * that what is typed before hydration counts, and never remounted, so that they keep the focus.
 */
export function useFormFollowing(query: string): RefObject<HTMLFormElement | null> {
  const form = useRef<HTMLFormElement>(null);
  const shown = useRef(query);
  useEffect(() => {
    if (shown.current === query) return;
    shown.current = query;
    const values = new URLSearchParams(query);
    form.current
      ?.querySelectorAll<HTMLInputElement | HTMLSelectElement>('[name]')
      .forEach((field) => {
        field.value = values.get(field.name) ?? '';
      });
  }, [query]);
  return form;
}
