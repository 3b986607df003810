import { serveTasks, type TaskTools } from 'tickloom/worker';

function isPrime(number: number): boolean {
  for (let divisor = 2; divisor * divisor <= number; divisor++) if (number % divisor === 0) return false;
  return number > 1;
}

export const tasks = serveTasks({
  countPrimes(limit: number, { send }: TaskTools<number>): number {
    const tenth = Math.ceil(limit / 10);
    let count = 0;
    for (let number = 1; number <= limit; number++) {
      if (isPrime(number)) count++;
      if (number % tenth === 0) send(number / limit);
    }
    return count;
  },
});
