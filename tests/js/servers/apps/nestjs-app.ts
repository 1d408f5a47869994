// An apiary's API, written as NestJS's command line and its manual would have it, with every default.
import "reflect-metadata";
import {
  Body, type CanActivate, ConflictException, Controller, Delete, type ExecutionContext, Get, HttpCode, Injectable, Module,
  NotFoundException, Param, Patch, Post, Query, Sse, StreamableFile, UnauthorizedException, UploadedFile, UseGuards,
  UseInterceptors, ValidationPipe,
} from "@nestjs/common";
import { NestFactory } from "@nestjs/core";
import { FileInterceptor } from "@nestjs/platform-express";
import {
  ApiBearerAuth, ApiBody, ApiConsumes, ApiCreatedResponse, ApiOkResponse, ApiParam, ApiProduces, ApiProperty, ApiQuery,
  DocumentBuilder, PartialType, SwaggerModule,
} from "@nestjs/swagger";
import { IsInt, IsString, Matches } from "class-validator";
import { map, range } from "rxjs";

class CreateHiveDto {
  @ApiProperty({ type: String }) @IsString() @Matches(/^\S/) name: string;
  @ApiProperty({ type: Number }) @IsInt() frames: number;
}

class UpdateHiveDto extends PartialType(CreateHiveDto) {}

class Hive extends CreateHiveDto {
  @ApiProperty({ type: Number }) id: number;
}

class PageMeta {
  @ApiProperty({ type: Number }) totalItems: number;
  @ApiProperty({ type: Number }) itemsPerPage: number;
  @ApiProperty({ type: Number }) totalPages: number;
  @ApiProperty({ type: Number }) currentPage: number;
}

class HivePage {
  @ApiProperty({ type: [Hive] }) items: Hive[];
  @ApiProperty({ type: PageMeta }) meta: PageMeta;
}

class Keeper {
  @ApiProperty({ type: String }) email: string;
  @ApiProperty({ type: String }) passwordHash: string;
  @ApiProperty({ type: String }) refreshToken: string;
}

@Injectable()
class SignedIn implements CanActivate {
  canActivate(context: ExecutionContext) {
    if (context.switchToHttp().getRequest().headers.authorization === "Bearer nestjs-token-e1803c") return true;
    throw new UnauthorizedException();
  }
}

// esbuild writes no metadata of types, so the decorators name each type.
const byId = ApiParam({ name: "id", type: Number });
const validated = (expectedType) => Body(new ValidationPipe({ expectedType }));

@Controller("hives")
@ApiBearerAuth()
@UseGuards(SignedIn)
class HivesController {
  hives = new Map<number, Hive>();
  photos = new Map<string, { buffer: Buffer; mimetype: string }>();

  @Post() @ApiBody({ type: CreateHiveDto }) @ApiCreatedResponse({ type: Hive })
  create(@validated(CreateHiveDto) hive) {
    if ([...this.hives.values()].some(({ name }) => name === hive.name)) throw new ConflictException("That name is taken");
    const id = Math.max(0, ...this.hives.keys()) + 1;
    return this.hives.set(id, { id, ...hive }).get(id);
  }

  @Get() @ApiOkResponse({ type: HivePage })
  @ApiQuery({ name: "page", type: Number, required: false })
  @ApiQuery({ name: "limit", type: Number, required: false })
  findAll(@Query("page") page = "1", @Query("limit") limit = "10") {
    const [all, currentPage, itemsPerPage] = [[...this.hives.values()], Number(page), Number(limit)];
    const meta = { totalItems: all.length, itemsPerPage, totalPages: Math.ceil(all.length / itemsPerPage), currentPage };
    return { items: all.slice((currentPage - 1) * itemsPerPage, currentPage * itemsPerPage), meta };
  }

  @Get(":id") @byId @ApiOkResponse({ type: Hive })
  findOne(@Param("id") id) {
    if (!this.hives.has(Number(id))) throw new NotFoundException("No such hive");
    return this.hives.get(Number(id));
  }

  @Patch(":id") @byId @ApiBody({ type: UpdateHiveDto }) @ApiOkResponse({ type: Hive })
  update(@Param("id") id, @validated(UpdateHiveDto) change) {
    return Object.assign(this.findOne(id), change);
  }

  @Delete(":id") @byId
  remove(@Param("id") id) {
    this.hives.delete(this.findOne(id).id);
  }

  @Post(":id/photo") @byId @HttpCode(200) @UseInterceptors(FileInterceptor("file")) @ApiConsumes("multipart/form-data")
  @ApiBody({ schema: { type: "object", properties: { file: { type: "string", format: "binary" } } } })
  uploadPhoto(@Param("id") id, @UploadedFile() file) {
    this.photos.set(id, file);
    return { name: file.originalname, type: file.mimetype, size: file.size };
  }

  @Get(":id/photo") @byId @ApiProduces("application/octet-stream")
  @ApiOkResponse({ schema: { type: "string", format: "binary" } })
  getPhoto(@Param("id") id) {
    return new StreamableFile(this.photos.get(id).buffer);
  }

  @Sse(":id/weights") @byId @ApiProduces("text/event-stream") @ApiOkResponse({ schema: { type: "object" } })
  watchWeights() {
    return range(1, 3).pipe(map((kilograms) => ({ data: { kilograms } })));
  }
}

@Controller()
@ApiBearerAuth()
@UseGuards(SignedIn)
class AppController {
  @Get("profile") @ApiOkResponse({ type: Keeper })
  getProfile() {
    return { email: "ada@example.com", passwordHash: "$argon2id$v=19$aGl2ZXNhbHQ", refreshToken: "rt_5be2a90c71" };
  }
}

@Module({ controllers: [HivesController, AppController] })
class AppModule {}

const app = await NestFactory.create(AppModule, { logger: ["error"] });
app.setGlobalPrefix("api");
const settings = new DocumentBuilder().setTitle("Apiary").addBearerAuth().build();
SwaggerModule.setup("docs", app, () => SwaggerModule.createDocument(app, settings));
await app.listen(Number(process.env.PORT), "127.0.0.1");
