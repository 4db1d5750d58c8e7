export const formLimits = {
  lineLength: 200,
  emailLength: 254,
  textLength: 5000,
  /** Room for 50 long texts in any script. */
  requestBytes: 1024 * 1024,
  /** No person fills a form faster. The page waits this out for one who does. */
  ticketMilliseconds: 2000,
  ticketLifeMilliseconds: 24 * 60 * 60 * 1000,
  /** These three are for 15 minutes. A whole office may share one address. */
  requestsFromClient: 100,
  messagesFromClient: 20,
  mailsForForm: 60,
  recipients: 10,
  spamDays: 30,
  inboxPage: 25,
} as const;

/** A field that people never see, and that programs fill. */
export const honeypotField = 'Website';
