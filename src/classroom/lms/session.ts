/** The SCORM 1.2 run-time API. */
export interface Api {
  LMSInitialize: (nothing: '') => unknown;
  LMSGetValue: (name: string) => string | number | null | undefined;
  LMSSetValue: (name: string, value: string) => unknown;
  LMSCommit: (nothing: '') => unknown;
  LMSFinish: (nothing: '') => unknown;
}

export function findApi(): Api | undefined {
  return apiAbove(window) ?? apiAbove(top?.opener as Window | null);
}

function apiAbove(start: Window | null): Api | undefined {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const { API } = frame as Window & { API?: Api };
      if (API) return API;
    } catch {
      // A frame of another origin cannot be looked into, but the one above it may be.
    }
  }
  return undefined;
}

/** Some LMSs answer with a boolean, and not the standard's text. */
const isTaken = (answer: unknown): boolean => String(answer) !== 'false';

/** One launch's talk with the LMS. Names leave out their `cmi.`. */
export class Session {
  private readonly started = Date.now();

  constructor(private readonly api: Api) {
    api.LMSInitialize('');
  }

  get(name: string): string {
    return String(this.api.LMSGetValue(`cmi.${name}`) ?? '');
  }

  /** Says whether the LMS took every value. */
  set(values: Record<string, string | number>): boolean {
    return Object.entries(values)
      .map(([name, value]) => this.api.LMSSetValue(`cmi.${name}`, String(value)))
      .every(isTaken);
  }

  /** Says whether the LMS has stored what was set. */
  commit(): boolean {
    const seconds = Math.round((Date.now() - this.started) / 1000);
    const time = [seconds / 3600, (seconds / 60) % 60, seconds % 60]
      .map((part) => String(Math.floor(part)).padStart(2, '0'))
      .join(':');
    // After any other exit, an LMS may close the attempt and throw the progress away.
    this.set({ 'core.session_time': time, 'core.exit': 'suspend' });
    return isTaken(this.api.LMSCommit(''));
  }

  finish(): void {
    this.commit();
    this.api.LMSFinish('');
  }
}
