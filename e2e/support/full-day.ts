import type { Salon, SiteApi } from './site-api';

export function ownerStaffId(salon: Salon): string {
  const claims = Buffer.from(salon.token.split('.')[1]!, 'base64url').toString();
  return (JSON.parse(claims) as { staff_id: string }).staff_id;
}

/** Takes all of the owner's default hours on one day. Resolves to the function that frees them. */
export async function blockDay(
  api: SiteApi,
  salon: Salon,
  date: string,
): Promise<() => Promise<void>> {
  const staffId = ownerStaffId(salon);
  const block = { staffId, startsAt: `${date}T06:00:00Z`, durationMinutes: 720 };
  type Made = { blocks: { id: string }[] };
  const { blocks } = await api.call<Made>('POST /api/booking/pro/blocks', block, salon);
  return () => api.call(`DELETE /api/booking/pro/blocks/${blocks[0]!.id}`, undefined, salon);
}
