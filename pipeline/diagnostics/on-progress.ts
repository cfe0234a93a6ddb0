/** Told what long work is doing and, when it is known, the share done, from 0 to 1. */
export type OnProgress = (step: string, share?: number) => void;
