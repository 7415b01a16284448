import { Pace } from './pace';

const one = { size: 1, full: false };
const two = { size: 2, full: false };

function underFlow() {
  const pace = new Pace();
  const waits = Array.from({ length: 6 }, (_, rank) => pace.after(two, 20 * rank));
  return { pace, waits };
}

it('never keeps lone or occasional events waiting', () => {
  const pace = new Pace();
  const waits = Array.from({ length: 200 }, (_, rank) =>
    pace.after(rank % 30 === 0 ? two : one, 10 * rank),
  );
  expect(new Set(waits)).toEqual(new Set([0]));
});

it('lingers for as long as a flow lasts, and no longer', () => {
  const { pace, waits } = underFlow();
  expect(waits).toEqual([0, 0, 0, 0, 0, 250]);
  const gathered = { size: 12, full: false };
  expect([500, 900, 1300, 1700].map((at) => pace.after(gathered, at))).toEqual(Array(4).fill(250));
  expect(pace.after(one, 2100)).toBe(0);
});

it('goes straight on through a backlog', () => {
  expect(underFlow().pace.after({ size: 50, full: true }, 200)).toBe(0);
});
