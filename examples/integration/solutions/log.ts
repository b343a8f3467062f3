import { trapezoid } from './ex01';

export interface Log {
  times: number[];
  speeds: number[];
}

export function parseLog(text: string): Log {
  const numbers = text.trim().split(/\s+/).map(Number);
  return { times: numbers.filter((_, i) => i % 2 === 0), speeds: numbers.filter((_, i) => i % 2 === 1) };
}

export function distanceOf({ times, speeds }: Log): number {
  let distance = 0;
  for (let i = 1; i < times.length; i++) distance += trapezoid([speeds[i - 1], speeds[i]], times[i] - times[i - 1]);
  return distance;
}

export function durationOf({ times }: Log): number {
  return times[times.length - 1] - times[0];
}
