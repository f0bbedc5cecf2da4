import com.helger.httpclient.HttpClientFactory;
import com.helger.json.*;
import com.helger.peppol.sbdh.*;
import com.helger.peppolid.factory.PeppolIdentifierFactory;
import com.helger.phase4.dynamicdiscovery.*;
import com.helger.phase4.messaging.http.HttpRetrySettings;
import com.helger.phase4.peppol.Phase4PeppolSender;
import java.io.ByteArrayInputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.concurrent.*;
import java.util.regex.Pattern;

/** Sends ready SBDH envelopes, byte for byte, with phase4's Peppol sender. */
record Sender(Keys keys) {
  IJsonObject send(byte[] envelope, IJsonObject to) throws Exception {
    return transmit(envelope, headerOf(envelope), endpointOf(to), Loopback.as4Clients()).toJson();
  }

  IJsonObject sendMany(byte[] envelope, IJsonObject to, int count, int concurrency) throws Exception {
    var header = headerOf(envelope);
    var endpoint = endpointOf(to);
    // Latin-1 gives back every byte as it was.
    var text = new String(envelope, StandardCharsets.ISO_8859_1);
    var id = Pattern.compile("InstanceIdentifier>(" + Pattern.quote(header.getInstanceIdentifier()) + ")<")
        .matcher(text);
    if (!id.find()) throw new IllegalArgumentException("The InstanceIdentifier is not written plainly.");
    String before = text.substring(0, id.start(1)), after = text.substring(id.end(1));

    var defaults = Loopback.as4Clients();
    var threads = Executors.newFixedThreadPool(concurrency);
    try (var pool = defaults.createConnectionManager(defaults.createTlsSocketStrategy())) {
      var clients = Loopback.as4Clients(pool);
      Callable<Boolean> sendCopy = () -> {
        var copy = (before + UUID.randomUUID() + after).getBytes(StandardCharsets.ISO_8859_1);
        return transmit(copy, header, endpoint, clients).isSound();
      };
      long started = System.nanoTime();
      int failed = 0;
      for (var sound : threads.invokeAll(Collections.nCopies(count, sendCopy))) if (!sound.get()) failed++;
      return new JsonObject().add("seconds", (System.nanoTime() - started) / 1e9).add("failed", failed);
    } finally {
      threads.shutdown();
    }
  }

  static PeppolSBDHData headerOf(byte[] envelope) throws PeppolSBDHDataReadException {
    return new PeppolSBDHDataReader(PeppolIdentifierFactory.INSTANCE).extractData(new ByteArrayInputStream(envelope));
  }

  IAS4EndpointDetailProvider endpointOf(IJsonObject to) throws Exception {
    if (!to.containsKey("smp")) {
      var certificate = Keys.certificates(to.getAsString("certificate"))[0];
      return new AS4EndpointDetailProviderConstant(certificate, to.getAsString("url"));
    }
    var smp = Loopback.smpClient(to.getAsString("smp")).setVerifySignature(true).setTrustStore(keys.smpTrust);
    return AS4EndpointDetailProviderPeppol.create(smp);
  }

  Outcome transmit(byte[] envelope, PeppolSBDHData header, IAS4EndpointDetailProvider endpoint,
      HttpClientFactory clients) {
    var outcome = new Outcome();
    outcome.result = Phase4PeppolSender.sbdhBuilder()
        .payload(envelope)
        .messageID(outcome.messageId)
        .senderPartyID(keys.seat)
        .senderParticipantID(header.getSenderAsIdentifier())
        .receiverParticipantID(header.getReceiverAsIdentifier())
        .documentTypeID(header.getDocumentTypeAsIdentifier())
        .processID(header.getProcessAsIdentifier())
        .countryC1(header.getCountryC1())
        .cryptoFactory(keys.crypto)
        .peppolAP_CAChecker(keys.accessPointChecker)
        .endpointDetailProvider(endpoint)
        .endpointURLConsumer(url -> Loopback.require(URI.create(url).getHost()))
        .certificateConsumer((certificate, checkedAt, verdict) -> outcome.receiver = certificate)
        .httpClientFactory(clients)
        .httpRetrySettings(new HttpRetrySettings().setMaxRetries(0))
        .signalMsgConsumer(outcome)
        .signalMsgValidationResultHdl(outcome)
        .sendMessageAndCheckForReceipt(fault -> outcome.problems.add(Peer.describe(fault)));
    return outcome;
  }
}
