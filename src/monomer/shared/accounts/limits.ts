export const accountLimits = {
  requestBytes: 16 * 1024,
  emailLength: 254,
  passwordLength: 256,
  /** Of a name, and of any other line of text. */
  lineLength: 120,
  textLength: 5000,
  tokenSeconds: 7 * 24 * 60 * 60,
  confirmationSeconds: 24 * 60 * 60,
  resetSeconds: 60 * 60,
  failedLogins: 10,
  failedLoginSeconds: 15 * 60,
} as const;
