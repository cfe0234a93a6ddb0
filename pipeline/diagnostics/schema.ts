import type { Static, TSchema } from '@sinclair/typebox';
import { Ajv, type ValidateFunction } from 'ajv';

export const AJV_OPTIONS = { allErrors: true, discriminator: true, validateSchema: false };

const ajv = new Ajv(AJV_OPTIONS);

/** Ajv keeps what it has compiled, so a schema costs nothing until its first use. */
export function validatorFor<T extends TSchema>(schema: T): ValidateFunction<Static<T>> {
  return ajv.compile<Static<T>>(schema);
}
