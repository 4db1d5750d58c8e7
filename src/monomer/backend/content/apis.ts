// Which of the content APIs each port has.
import { Hono, type MiddlewareHandler } from 'hono';
import { allowAnyOrigin } from '../http/cors';
import type { Shortcut } from '../http/listen';
import { presentedToken, type Tokens } from '../http/tokens';
import { assetApi, filePath } from './assets/api';
import { protectFiles } from './assets/protected-files';
import { Gate } from './delivery/access';
import { deliveryApi } from './delivery/api';
import { Door, type Outside } from './delivery/door';
import { ApiError, errorResponse, notFound } from './errors';
import { graphqlApi } from './graphql/api';
import { managementApi } from './management/api';
import type { ContentService } from './service';

export interface PublicApiOptions extends Outside {
  opensManagement: boolean;
}

export interface Served {
  app: Hono;
  shortcut?: Shortcut;
}

export class ContentApis {
  private readonly gate: Gate;
  /** One for both ports, which share its cache of pictures. */
  private readonly files: Hono;

  constructor(
    private readonly service: ContentService,
    { tokens, protectedFields }: { tokens: Tokens; protectedFields?: readonly string[] },
    imageFolder: string,
  ) {
    this.gate = new Gate(service, tokens, protectedFields);
    this.files = assetApi(service, imageFolder, tokens);
  }

  forThisMachine(): Served {
    const door = new Door(this.service, this.gate);
    return this.served(door, this.reading(door).route('/', managementApi(this.service, door)));
  }

  forOthers({ opensManagement, ...outside }: PublicApiOptions): Served {
    const door = new Door(this.service, this.gate, outside);
    const app = this.reading(door);
    if (opensManagement) app.route('/', managementApi(this.service, door));
    else app.on('ALL', ['/spaces/*', '/users/me'], this.refuseManagement);
    app.use(filePath, allowAnyOrigin('GET, HEAD'));
    app.use(filePath, protectFiles(this.service, this.gate, opensManagement));
    return this.served(door, app);
  }

  private reading(door: Door): Hono {
    const forReaders = allowAnyOrigin('GET, HEAD');
    const unlessManaging: typeof forReaders = (context, next) =>
      this.gate.isManagement(presentedToken(context.req)) ? next() : forReaders(context, next);
    return new Hono()
      .use('/content/*', allowAnyOrigin('GET, POST'))
      .use('/spaces/*', unlessManaging)
      .route('/', graphqlApi(this.service, door))
      .route('/', deliveryApi(this.service, door));
  }

  private readonly refuseManagement: MiddlewareHandler = async ({ req }) => {
    const token = presentedToken(req);
    if (this.gate.isManagement(token) || (await this.gate.admit(token, true))) {
      const message = 'Management is closed on this port. API_MANAGEMENT=true opens it.';
      throw new ApiError('AccessDenied', message);
    }
    throw new ApiError(
      'AccessTokenInvalid',
      'Send a delivery or preview token, as "Bearer <token>".',
    );
  };

  /** Files come last, since their address is any four segments. */
  private served({ cache }: Door, app: Hono): Served {
    app
      .route('/', this.files)
      .notFound(() => errorResponse(notFound('The resource')))
      .onError(errorResponse);
    return { app, shortcut: cache.before };
  }
}
