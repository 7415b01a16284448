/**
 * At most `max` services, in their order. Each establishment's first is kept before anyone's
 * second, so that a long menu does not crowd the others out.
 */
export function inTurns<Service extends { providerId: string }>(
  services: Service[],
  max: number,
): Service[] {
  const counts = new Map<string, number>();
  const turns = services.map((service) => {
    const turn = counts.get(service.providerId) ?? 0;
    counts.set(service.providerId, turn + 1);
    return { service, turn };
  });
  turns.sort((a, b) => a.turn - b.turn);
  const kept = new Set(turns.slice(0, max).map(({ service }) => service));
  return services.filter((service) => kept.has(service));
}
