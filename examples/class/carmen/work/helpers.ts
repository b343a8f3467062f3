export const total = (list: number[]) => list.reduce((a, b) => a + b, 0);
export const mean = (list: number[]) => total(list) / list.length;
