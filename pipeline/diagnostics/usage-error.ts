/** The call cannot be carried out as given. It ends the command with exit code 2. */
export class UsageError extends Error {
  constructor(
    message: string,
    readonly fix: string,
  ) {
    super(message);
  }
}
