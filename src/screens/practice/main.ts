import { startPractice } from './start.tsx';

// The work is in the shared script, where it compresses better.
startPractice();
