import com.helger.json.*;
import com.helger.json.serialize.JsonReader;
import com.helger.phase4.incoming.AS4ServerInitializer;
import com.helger.security.revocation.*;
import com.helger.servlet.mock.MockServletContext;
import com.helger.web.scope.mgr.WebScopeManager;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.concurrent.Executors;
import java.util.logging.*;

/** phase4 as a test peer. Each line of input is a request in JSON, and gets one line with a reply or a fault. */
public class Peer {
  /** It warns of every signed attachment, wrongly. Held here because loggers are otherwise collected. */
  static final Logger REFERENCE_LOG = Logger.getLogger("org.apache.jcp.xml.dsig.internal.dom.DOMReference");

  Sender sender;
  Inbox inbox;

  public static void main(String[] arguments) throws IOException {
    CertificateRevocationCheckerDefaults.setRevocationCheckMode(ERevocationCheckMode.NONE);
    REFERENCE_LOG.setLevel(Level.SEVERE);
    var replies = new PrintStream(System.out, true, StandardCharsets.UTF_8);
    System.setOut(System.err);
    var peer = new Peer();
    // The work is on another thread, so that the parent's end is noticed even during a long send.
    var worker = Executors.newSingleThreadExecutor();
    new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
        .lines()
        .forEach(line -> worker.execute(() -> replies.println(peer.answer(line).getAsJsonString())));
    System.exit(0);
  }

  /** An exception with its causes, on one line. */
  static String describe(Throwable fault) {
    return fault.getCause() == null ? fault.toString() : fault + " <- " + describe(fault.getCause());
  }

  IJsonObject answer(String line) {
    try {
      return new JsonObject().add("reply", perform(JsonReader.readFromString(line).getAsObject()));
    } catch (Throwable fault) {
      return new JsonObject().add("fault", describe(fault));
    }
  }

  IJson perform(IJsonObject request) throws Exception {
    var envelope = Base64.getDecoder().decode(request.getAsString("envelope", ""));
    var to = request.getAsObject("to");
    return switch (request.getAsString("verb")) {
      case "start" -> start(request);
      case "send" -> sender.send(envelope, to);
      case "sendMany" -> sender.sendMany(envelope, to, request.getAsInt("count"), request.getAsInt("concurrency"));
      case "list" -> inbox.drain();
      default -> throw new IllegalArgumentException("Unknown verb");
    };
  }

  IJson start(IJsonObject options) throws Exception {
    WebScopeManager.onGlobalBegin(MockServletContext.create());
    AS4ServerInitializer.initAS4Server();
    var keys = new Keys(options);
    sender = new Sender(keys);
    inbox = new Inbox(options.getAsBoolean("keep"));
    return new JsonObject().add("url", new Receiver(keys, inbox).listen()).add("pid", ProcessHandle.current().pid());
  }
}
