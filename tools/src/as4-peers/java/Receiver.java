import com.helger.base.io.iface.IHasInputStream;
import com.helger.collection.commons.*;
import com.helger.http.header.HttpHeaderMap;
import com.helger.mime.IMimeType;
import com.helger.phase4.attachment.IAS4IncomingAttachmentFactory;
import com.helger.phase4.crypto.AS4SigningParams;
import com.helger.phase4.incoming.*;
import com.helger.phase4.incoming.crypto.AS4IncomingSecurityConfiguration;
import com.helger.phase4.model.pmode.resolve.AS4DefaultPModeResolver;
import com.helger.phase4.profile.peppol.PeppolPMode;
import com.sun.net.httpserver.*;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.charset.*;
import java.util.concurrent.Executors;

/** phase4's request handler behind the JDK's HTTP server. */
record Receiver(Keys keys, Inbox inbox) {
  /** Returns the endpoint's URL. */
  String listen() throws IOException {
    var server = HttpServer.create(new InetSocketAddress(Loopback.HOST, 0), 1024);
    server.setExecutor(Executors.newCachedThreadPool());
    server.createContext("/as4", this::serve);
    server.start();
    return "http://" + Loopback.HOST + ":" + server.getAddress().getPort() + "/as4";
  }

  void serve(HttpExchange exchange) throws IOException {
    var headers = new HttpHeaderMap();
    exchange.getRequestHeaders().forEach((name, values) -> values.forEach(value -> headers.addHeader(name, value)));
    // Without a pattern, WSS4J logs a warning for each message.
    var signing = AS4SigningParams.createDefault()
        .setSubjectCertConstraints(PeppolPMode.CERTIFICATE_SUBJECT_CONSTRAINT_PATTERN);
    var security = AS4IncomingSecurityConfiguration.createDefaultInstance().setSigningParams(signing);
    var response = new Response();
    try (var handler = new AS4RequestHandler(AS4IncomingMessageMetadata.createForRequest())) {
      handler
          .setCryptoFactory(keys.crypto)
          .setPModeResolver(new AS4DefaultPModeResolver("peppol"))
          .setIncomingProfileSelector(new AS4IncomingProfileSelectorConstant("peppol", true))
          .setIncomingAttachmentFactory(IAS4IncomingAttachmentFactory.DEFAULT_INSTANCE)
          .setIncomingSecurityConfiguration(security)
          .setIncomingReceiverConfiguration(new AS4IncomingReceiverConfiguration())
          .setProcessorSupplier(() -> new CommonsArrayList<>(inbox))
          .handleRequest(exchange.getRequestBody(), headers, response);
    } catch (Exception fault) {
      response = new Response();
      response.setStatus(500);
      response.setContent(Peer.describe(fault).getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8);
    }
    try (exchange) {
      exchange.getResponseHeaders().set("Content-Type", response.type);
      exchange.sendResponseHeaders(response.status, response.body.length == 0 ? -1 : response.body.length);
      exchange.getResponseBody().write(response.body);
    }
  }

  static class Response implements IAS4ResponseAbstraction {
    int status = 200;
    String type = "text/plain";
    byte[] body = {};

    @Override
    public void setContent(byte[] bytes, Charset charset) {
      body = bytes;
    }

    @Override
    public void setContent(HttpHeaderMap headers, IHasInputStream multipart) {
      throw new UnsupportedOperationException("A Peppol answer has no attachments.");
    }

    @Override
    public void setMimeType(IMimeType mimeType) {
      type = mimeType.getAsString();
    }

    @Override
    public void setStatus(int code) {
      status = code;
    }
  }
}
