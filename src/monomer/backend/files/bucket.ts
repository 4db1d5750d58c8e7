// One folder of an S3 bucket, as `FILES_URL` names it.
import { AwsV4Signer } from 'aws4fetch';
import { fetchPatiently, type Patience } from '../../shared/retrying';
import { messageOf, UserError } from '../../shared/user-error';
import { StoreDownError } from '../database/faults';

const patience: Patience = {
  tryMilliseconds: 10_000,
  totalMilliseconds: 5000,
  failures: 3,
  firstPauseMilliseconds: 100,
  awaitsRestart: true,
};
/** An upload may be as slow as 100 KB a second. */
const slowestBytesPerMillisecond = 100;

export interface BucketCall {
  method?: 'GET' | 'HEAD' | 'PUT' | 'DELETE';
  headers?: Record<string, string>;
  body?: Blob;
  /** Statuses that are an answer, and no failure. */
  accepts?: readonly number[];
}

type Variables = Readonly<Record<string, string | undefined>>;

function folderOf(url: URL, region: string, variables: Variables): URL | null {
  if (url.protocol !== 's3:') return URL.parse(url.origin + url.pathname);
  const endpoint =
    url.searchParams.get('endpoint') ||
    variables.AWS_ENDPOINT_URL ||
    `https://s3.${region}.amazonaws.com`;
  return URL.parse(`${endpoint.replace(/\/$/, '')}/${url.host}${url.pathname}`);
}

export class Bucket {
  /** With no secret in it, and no slash at its end. */
  readonly address: string;
  private readonly signing: Record<'accessKeyId' | 'secretAccessKey' | 'region', string> & {
    sessionToken: string | undefined;
  };

  constructor(filesUrl: string, variables: Variables = process.env) {
    const url = URL.parse(filesUrl);
    const region = url?.searchParams.get('region') || variables.AWS_REGION || 'us-east-1';
    const folder = url?.host && folderOf(url, region, variables);
    const hasBarePercent = /%(?![0-7][\da-f])/i.test(`${url?.username}:${url?.password}`);
    if (!url || !folder || !/^https?:$/.test(folder.protocol) || hasBarePercent) {
      throw new UserError(
        'FILES_URL must be like s3://bucket/folder or https://KEY:SECRET@host/bucket/folder. ' +
          'In a secret, write a slash as %2F and a percent sign as %25.',
      );
    }
    this.address = folder.href.replace(/\/$/, '');
    const accessKeyId = decodeURIComponent(url.username) || variables.AWS_ACCESS_KEY_ID;
    const secretAccessKey = decodeURIComponent(url.password) || variables.AWS_SECRET_ACCESS_KEY;
    if (!accessKeyId || !secretAccessKey) {
      throw new UserError(
        'FILES_URL needs a key. Put KEY:SECRET@ before its host, or set AWS_ACCESS_KEY_ID and ' +
          'AWS_SECRET_ACCESS_KEY.',
      );
    }
    const sessionToken = url.username ? undefined : variables.AWS_SESSION_TOKEN;
    this.signing = { accessKeyId, secretAccessKey, sessionToken, region };
  }

  /** Any failure is a `StoreDownError` that names its cause. */
  async send(
    key: string,
    { method = 'GET', body, accepts = [], ...call }: BucketCall = {},
  ): Promise<Response> {
    const url = `${this.address}/${key}`;
    const signer = new AwsV4Signer({ ...this.signing, ...call, url, method, service: 's3' });
    const headers = Object.fromEntries((await signer.sign()).headers);
    const sending = (body?.size ?? 0) / slowestBytesPerMillisecond;
    const reply = await fetchPatiently(url, {
      method,
      headers,
      body,
      // Together, these two keep `fetch` from holding a copy of the body.
      redirect: 'error',
      window: null,
      isRepeatable: true,
      streams: true,
      patience: { ...patience, tryMilliseconds: patience.tryMilliseconds + sending },
    }).catch((error: Error) => {
      throw this.failure(`cannot be reached: ${messageOf(error.cause ?? error)}`);
    });
    if (reply.ok || accepts.includes(reply.status)) return reply;
    const [, code = reply.statusText] = /<Code>(\w+)</.exec(await reply.text()) ?? [];
    throw this.failure(`answered ${reply.status} ${code}`);
  }

  private failure(cause: string): StoreDownError {
    return new StoreDownError(`The bucket at ${this.address} ${cause}.`, 'file store');
  }
}
