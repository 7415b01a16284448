import type { StatisticsPeriod } from '@belle-heure/contracts';
import { useApi, type ApiResponse } from '@belle-heure/remote-kit';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export const STATISTICS = ['statistics'];

type FiguresRoute = `GET /api/${'identity' | 'catalogue' | 'booking' | 'billing'}/admin/statistics`;
type ChartRoute =
  | 'GET /api/booking/admin/statistics/statuses'
  | `GET /api/${'booking' | 'billing'}/admin/statistics/revenue`;

type StatisticsApi = <Answer>(
  route: string,
  options: { query: object; signal: AbortSignal },
) => Promise<Answer>;

/** One query for each part, so that each fails alone. Only charts have a period. */
export function useStatistics<Route extends FiguresRoute | ChartRoute>(
  route: Route,
  period?: StatisticsPeriod,
): UseQueryResult<ApiResponse<Route>> {
  const api = useApi() as StatisticsApi;
  return useQuery({
    queryKey: [...STATISTICS, route, period],
    queryFn: ({ signal }) => api<ApiResponse<Route>>(route, { query: { period }, signal }),
  });
}
