import { fieldsOf, type NamedValue } from '../../storage/values.ts';
import { Store } from '../../storage/store.ts';

export interface Copy {
  values: NamedValue[];
  /** While the LMS lacks some of these values: the suspend data that it holds in their place. */
  aheadOf: string | null;
}

/** All of one learner's saves in one package, with those that the LMS has no room for. */
export class DeviceCopy {
  private readonly store: Store | undefined;

  /** A learner without an id could not be told from the next one, and so leaves nothing here. */
  constructor(site: string, packageId: string, learnerId: string) {
    const profile = `lms-${packageId}-${encodeURIComponent(learnerId)}`;
    this.store = learnerId.trim() ? new Store(() => localStorage, site, profile) : undefined;
  }

  read(): Copy {
    const { values, aheadOf } = fieldsOf(this.store?.read('saves'));
    return {
      values: Object.entries(fieldsOf(values)),
      aheadOf: typeof aheadOf === 'string' ? aheadOf : null,
    };
  }

  write({ values, aheadOf }: Copy): void {
    this.store?.write('saves', { values: Object.fromEntries(values), aheadOf });
  }
}
