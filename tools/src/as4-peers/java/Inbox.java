import com.helger.collection.commons.ICommonsList;
import com.helger.http.header.HttpHeaderMap;
import com.helger.json.*;
import com.helger.phase4.attachment.WSS4JAttachment;
import com.helger.phase4.ebms3header.*;
import com.helger.phase4.error.AS4ErrorList;
import com.helger.phase4.incoming.*;
import com.helger.phase4.incoming.spi.*;
import com.helger.phase4.model.pmode.IPMode;
import java.io.*;
import java.util.*;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.w3c.dom.Node;

/** Takes every message that phase4 lets through, and notes the facts that a full access point would enforce. */
class Inbox implements IAS4IncomingMessageProcessorSPI {
  final Queue<IJsonObject> kept = new ConcurrentLinkedQueue<>();
  final boolean keep;

  Inbox(boolean keep) {
    this.keep = keep;
  }

  IJsonArray drain() {
    var messages = new JsonArray();
    while (!kept.isEmpty()) messages.add(kept.remove());
    return messages;
  }

  @Override
  public AS4MessageProcessorResult processAS4UserMessage(IAS4IncomingMessageMetadata metadata, HttpHeaderMap headers,
      Ebms3UserMessage message, IPMode mode, Node body, ICommonsList<WSS4JAttachment> attachments,
      IAS4IncomingMessageState state, AS4ErrorList errors) {
    // Read even when it is not kept, because only reading decompresses it.
    try (var stream = attachments.get(0).getSourceStream()) {
      var envelope = stream.readAllBytes();
      if (keep) kept.add(factsOf(message, state).add("envelope", Base64.getEncoder().encodeToString(envelope)));
    } catch (IOException fault) {
      throw new UncheckedIOException(fault);
    }
    return AS4MessageProcessorResult.createSuccess();
  }

  static IJsonObject factsOf(Ebms3UserMessage message, IAS4IncomingMessageState state) {
    return new JsonObject()
        .add("signed", state.isSoapSignatureChecked())
        .add("encrypted", state.isSoapDecrypted())
        .add("from", message.getPartyInfo().getFrom().getPartyIdAtIndex(0).getValue())
        .add("to", message.getPartyInfo().getTo().getPartyIdAtIndex(0).getValue())
        .add("originalSender", propertyOf(message, "originalSender"))
        .add("finalRecipient", propertyOf(message, "finalRecipient"))
        .add("action", message.getCollaborationInfo().getAction())
        .add("service", message.getCollaborationInfo().getServiceValue())
        .add("messageId", message.getMessageInfo().getMessageId());
  }

  static String propertyOf(Ebms3UserMessage message, String name) {
    return Stream.ofNullable(message.getMessageProperties())
        .flatMap(properties -> properties.getProperty().stream())
        .filter(property -> name.equals(property.getName()))
        .map(Ebms3Property::getValue)
        .findFirst()
        .orElse("");
  }

  @Override
  public AS4SignalMessageProcessorResult processAS4SignalMessage(IAS4IncomingMessageMetadata metadata,
      HttpHeaderMap headers, Ebms3SignalMessage signal, IPMode mode, IAS4IncomingMessageState state,
      AS4ErrorList errors) {
    return AS4SignalMessageProcessorResult.createSuccess();
  }

  @Override
  public void processAS4ResponseMessage(IAS4IncomingMessageMetadata metadata, IAS4IncomingMessageState state,
      String messageId, byte[] response, boolean hasPayload, AS4ErrorList errors) {}
}
