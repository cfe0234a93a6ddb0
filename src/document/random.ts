export { hashText, oneOf, seededRandom, shuffled, type Random } from '../../schemas/random.ts';

export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
