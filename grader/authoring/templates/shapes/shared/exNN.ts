export const area = (radius: number): number => Math.PI * radius ** 2;

export const circumference = (radius: number): number => 2 * Math.PI * radius;
